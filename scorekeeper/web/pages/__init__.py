"""The pages that the server draws."""
