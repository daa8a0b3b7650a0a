"""printkit in a browser: a thin layer over the jobs, served to this computer only."""
