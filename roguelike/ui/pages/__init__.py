"""Pages that both fights and menus show: items, the bestiary, help and options."""
