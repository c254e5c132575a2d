"""The screens. To open another, a screen gives a route to `shell.go`."""
