"""The screens. None imports another: each names a route, and the app goes there."""
