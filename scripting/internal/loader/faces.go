package loader

import (
	"fmt"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// These keys are not among cardKeys, since a pack may have a field of either name.
const (
	alsoNamedKey = "also_named"
	backKey      = "back"
)

// isFaceKey reports whether a key that is no field in force gives the card's other names or its back.
// A number is for the field of a rule script that is not loaded, if there is one.
func (r *cardReader) isFaceKey(e tomlfile.Entry) bool {
	if e.Key != alsoNamedKey && e.Key != backKey {
		return false
	}
	_, isNumber := e.Value.(int64)
	return !isNumber || !r.b.isDormantField(e.Key)
}

func (r *cardReader) readFaceKey(e tomlfile.Entry) {
	if e.Key == alsoNamedKey {
		r.readAlsoNamed(e)
	} else if _, isText := e.Value.(string); isText {
		r.Back, _ = r.name(e)
	} else {
		r.wrong(e, "the id of the card's other face", `write back = "X-002", and give that face a card file of its own`)
	}
}

// readAlsoNamed takes each text whole, since a name may hold a comma.
func (r *cardReader) readAlsoNamed(e tomlfile.Entry) {
	names, ok := r.names(e)
	r.nameShaky = r.nameShaky || !ok
	for _, name := range names {
		if _, repeated := spelling(name, r.AlsoNamed); !repeated {
			r.AlsoNamed = append(r.AlsoNamed, name)
		}
	}
	r.Key.AlsoNamed = foldAll(r.AlsoNamed)
}

// pairFaces checks each card's back, and spells its id as that card does.
func (b *builder) pairFaces(cards []*card) {
	leftOut, idLost := map[string]*card{}, false
	for _, c := range cards {
		idLost = idLost || c.idShaky
		if len(c.lacks) > 0 {
			leftOut[c.Key.ID] = c
		}
	}
	missing := 0
	for _, front := range b.loaded {
		if front.Back == "" {
			continue
		}
		r, line, back := report{b, front.file.Path}, front.line(backKey), b.card(front.Back)
		absent := leftOut[textfile.Fold(front.Back)]
		switch {
		case back == nil && absent != nil:
			r.fault(line, fmt.Sprintf("the back of %s is %s, which is left out without the script %q", front.ID, absent.ID, absent.lacks[0]),
				fmt.Sprintf("add needs = [%q] to this face too", absent.lacks[0]))
		case back == nil && idLost:
			front.Back = ""
		case back == nil:
			missing++
			r.fault(line, fmt.Sprintf("there is no card %q to be the back of %s", front.Back, front.ID), b.backHint(front.Back, missing))
		case back == front:
			r.fault(line, front.ID+" cannot be its own back", "give the other face a card file with an id of its own, and write that id here")
		case back.Back != "":
			r.fault(line, fmt.Sprintf("the back of %s is %s, which has a back itself", front.ID, back.ID),
				"only the front has the key back; for a third face, write :transform(id) in the script")
		case !front.typeKnown || !back.typeKnown:
		case front.Type == effect.LeaderType && back.Type != effect.LeaderType:
			r.fault(line, fmt.Sprintf("the back of the Leader %s is %s, which is not a Leader", front.ID, back.ID),
				fmt.Sprintf(`write type = "leader" in %s, or name a Leader here`, back.file.Path))
		case front.Type != effect.LeaderType && back.Type == effect.LeaderType:
			r.fault(line, fmt.Sprintf("%s is not a Leader, but its back %s is", front.ID, back.ID),
				fmt.Sprintf("both faces are Leaders, or neither is: change the type here or in %s", back.file.Path))
		default:
			front.Back = back.ID
		}
	}
}

// backHint is for the nth back that names no card.
func (b *builder) backHint(typed string, nth int) string {
	const hint = "back takes the id of an ordinary card file, which is the other face"
	if nth > maxHints {
		return hint
	}
	var ids []string
	for _, c := range b.loaded {
		if _, named := spelling(typed, []string{c.Name}); named && c.Back == "" {
			return fmt.Sprintf("write the card's id: back = %q", c.ID)
		} else if c.Back == "" {
			ids = append(ids, c.ID)
		}
	}
	if near := diag.Suggest(typed, ids); near != "" {
		return near
	}
	return hint
}

func (b *builder) isDormantField(name string) bool {
	_, isField := b.dormantSource("field", name)
	return isField
}
