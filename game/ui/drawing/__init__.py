"""Pictures of pieces, boards and scenes, still and moving."""
