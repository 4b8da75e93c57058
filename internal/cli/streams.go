package cli

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/epp-ha/epp-ha/internal/report"
)

func warn(stderr io.Writer, message string) {
	_, _ = fmt.Fprintln(stderr, "leaselint:", report.Printable(message))
}

func write(out io.Writer, text string) error {
	_, err := io.WriteString(out, text)
	return err
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// isPiped says whether stdin comes from a pipe or a file. It does not read, as a pipe may never close.
func isPiped(stdin io.Reader) bool {
	file, ok := stdin.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0
}
