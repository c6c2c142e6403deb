"""A case's words as one document, in Word or Markdown. Both forms are read into the same outline."""
