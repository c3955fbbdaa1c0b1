"""Reading the files of a lesson, and telling their author what is wrong with them."""
