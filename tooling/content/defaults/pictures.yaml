screenshots: look-f400065c8d16f57f
film: look-f400065c8d16f57f
