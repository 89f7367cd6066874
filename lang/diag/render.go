package diag

// Render draws an error as the grid command shows it, ending in a line end.
func Render(err error, color bool) string {
	return err.Error() + "\n"
}
