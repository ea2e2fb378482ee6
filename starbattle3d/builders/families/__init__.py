"""One file for each family of geometry. Every named Builder here is found automatically."""
