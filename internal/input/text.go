package input

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

const maxBytes = 256 << 20 // of one file or stream

func displayName(path string) string {
	if path == Stdin {
		return "stdin"
	}
	return path
}

// ReadText reads a file, or stdin, and decodes it as kubectl does.
func ReadText(path string, stdin io.Reader) (string, error) {
	data, err := readBytes(path, stdin)
	return toText(data), err
}

func toText(data []byte) string {
	// The decoder cannot fail: it replaces what is not valid.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return string(text)
}

func readBytes(path string, source io.Reader) ([]byte, error) {
	if path != Stdin {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		source = file
	}
	data, err := io.ReadAll(io.LimitReader(source, maxBytes+1))
	if len(data) > maxBytes {
		return nil, fmt.Errorf("%s is larger than %d MiB", displayName(path), maxBytes>>20)
	}
	return data, err
}
