package input

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

func displayName(path string) string {
	if path == Stdin {
		return "stdin"
	}
	return path
}

// ReadText reads a file, or stdin, as UTF-8 with LF line ends, however it was saved.
func ReadText(path string, stdin io.Reader) (string, error) {
	source := stdin
	if path != Stdin {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer func() { _ = file.Close() }()
		source = file
	}
	data, err := io.ReadAll(io.LimitReader(source, maxBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxBytes {
		return "", fmt.Errorf("%s: larger than %d MiB; split it", displayName(path), maxBytes>>20)
	}
	return normalize(displayName(path), data)
}

func normalize(name string, data []byte) (string, error) {
	if charset := detect(data); charset != nil {
		var err error
		if data, err = charset.NewDecoder().Bytes(data); err != nil {
			return "", fmt.Errorf("%s: %w; save it as UTF-8", name, err)
		}
	}
	text := strings.TrimRight(string(data), "\x1a") // the end-of-file mark of DOS tools
	// Joining files with cat leaves byte-order marks in the middle too.
	for _, swap := range [][2]string{{"\ufeff", ""}, {"\r\n", "\n"}, {"\r", "\n"}} {
		text = strings.ReplaceAll(text, swap[0], swap[1])
	}
	if at := strings.IndexFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' }); at >= 0 {
		return "", fmt.Errorf("%s:%d: control character %q: this is not YAML or JSON text", name, 1+strings.Count(text[:at], "\n"), text[at])
	}
	return text, nil
}

// detect returns nil for UTF-8. Without a byte-order mark, a first ASCII character shows the width.
func detect(data []byte) encoding.Encoding {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), len(data) > 1 && data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case starts("\xfe\xff"), len(data) > 1 && data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}
