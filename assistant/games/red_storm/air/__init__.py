"""Red Storm Rising's air rules: deployment, air superiority, raids, strikes and transport."""
