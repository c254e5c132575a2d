"""Worksheets: a booklet is laid out as pages of plain marks, which a PDF or the window draws.

Lengths are in millimetres, and type sizes in points.
"""
