"""The text format of drawings: the figures of finished pictures, and the scenes that they fill."""
