#!/usr/bin/env python
from suspects.command import main

if __name__ == "__main__":
    main()
