"""`maze-tutor check`: the studio's judge, on a program in any language on this machine."""
