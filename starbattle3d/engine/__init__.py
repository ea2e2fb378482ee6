"""What a site's pages ask of the program, which then runs in the browser under Pyodide.

Nothing here uses Qt or threads, and it all runs natively too.
"""
