"""Running cases on both sides, and tallying where they differ."""
