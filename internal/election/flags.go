package election

import (
	"slices"
	"strconv"
	"strings"
)

// Mistake is an argument that does not mean what it seems to.
type Mistake struct {
	Kind        MistakeKind
	Word, Other string
}

// MistakeKind says what is wrong with a Mistake's Word.
type MistakeKind int

// The kinds.
const (
	SpaceInFlag   MistakeKind = iota // the flag Word and its value Other are one argument
	OneDash                          // pflag wants two
	SeparateFalse                    // the switch Word is followed by the false value Other
	EndsParsing                      // the flag Other comes after Word, and is lost
	NotBoolean                       // the switch Word has the value Other
)

// parse reads the flags as the program's parser does; the last repeat wins. A flag that is not
// a known switch is taken to use the next word, unless that starts with a dash.
func (c commandLine) parse(p *Program) (flags map[string]string, mistakes []Mistake) {
	flags = map[string]string{}
	switches, parser := p.switches(), p.Parser
	if c.script {
		parser = ""
	}
	for i := 0; i < len(c.words); i++ {
		word, next := c.words[i], ""
		if i+1 < len(c.words) {
			next = c.words[i+1]
		}
		name, value, hasValue := cutFlag(word)
		if p.Underscores {
			name = strings.ReplaceAll(name, "_", "-")
		}
		nextIsOn, notBoolean := strconv.ParseBool(next)
		// A flag that is only named like a switch may belong to a parser that does take "--flag false".
		guessedSwitch := pattern{Regexp: p.Election.Like}.matches(name) && notBoolean != nil
		isSwitch := slices.Contains(switches, name) || guessedSwitch
		first, rest, spaced := strings.Cut(name, " ")
		switch {
		case name == "":
			mayBeSubcommand, mayBeFlag := p.Family && len(flags) == 0, strings.HasPrefix(word, Unknown)
			endsFlags := word == "--" && !c.script
			stopsGoParser := parser == "go" && !mayBeSubcommand && !mayBeFlag
			if endsFlags || stopsGoParser {
				return flags, append(mistakes, lost(word, c.words[i+1:])...)
			}
			continue
		case spaced:
			mistakes = append(mistakes, Mistake{SpaceInFlag, "--" + first, rest})
			continue
		case parser == "pflag" && !strings.HasPrefix(word, "--"):
			if isSwitch {
				mistakes = append(mistakes, Mistake{OneDash, word, ""})
			}
			continue
		case hasValue:
		case isSwitch:
			value = "true"
			if notBoolean == nil && !nextIsOn {
				mistakes = append(mistakes, Mistake{SeparateFalse, word, next})
			}
		case i+1 < len(c.words) && !strings.HasPrefix(next, "-"):
			value = next
			i++
		}
		flags[name] = value
	}
	return flags, mistakes
}

func lost(word string, later []string) []Mistake {
	if at := slices.IndexFunc(later, func(word string) bool { return strings.HasPrefix(word, "--") }); at >= 0 {
		return []Mistake{{EndsParsing, word, later[at]}}
	}
	return nil
}
