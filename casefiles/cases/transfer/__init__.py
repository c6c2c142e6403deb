"""Cases, card sheets and photos in and out of drafts, for the admin and the command line."""
