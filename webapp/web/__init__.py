"""The application: its pages, headers, assets and templates. Only this package imports Flask."""
