"""Characters, their gear and their spell cards."""
