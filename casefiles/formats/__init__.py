"""Files in and out: case YAML and zip, pictures, card sheets and walkthroughs."""
