"""The stack of screens, and the menus and dialogs that they are made of."""
