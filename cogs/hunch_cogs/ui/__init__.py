"""Cards, buttons, modals and wording. Nothing here talks to Discord or to the database."""
