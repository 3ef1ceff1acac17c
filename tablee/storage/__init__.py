"""What is kept on disk. docs/files.md describes the folders and the formats."""
