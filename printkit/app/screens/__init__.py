"""What each screen asks of the jobs. Its page is the script of the same name in site/screens."""
