"""Font files. Each folder has the licence and says where its fonts came from."""
