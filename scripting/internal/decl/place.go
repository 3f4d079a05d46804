package decl

import "github.com/jutsu/jutsu/core/effect"

// place reads where an ability works, and for whom.
func (r *Reader) place(at At, t *Table, a *effect.Ability, bodiless bool) {
	a.Granted, a.Inherited = r.flag(at, t, "granted"), r.flag(at, t, "inherited")
	zone := at.key("zone")
	a.Zones = r.zones(zone, r.anyOf(zone, t.Get("zone")))
	switch hidden := r.hiddenAmong(a.Zones); {
	case a.Granted && a.Inherited:
		r.fault(at.key("inherited"), "keep `inherited` for the host of this card, or `granted` for an effect to give", "an ability cannot be both granted and inherited")
	case bodiless && a.Inherited:
		r.fault(at.key("inherited"), "move it to a card's script", "a rule has no card to lie under another, so it cannot be inherited")
	case a.Zones == 0:
	case bodiless && !a.Granted:
		r.fault(zone, "remove `zone`; to reach cards there, put it in a filter", "a rule has no card of its own, so it works in no zone")
	case a.Inherited:
		r.fault(zone, "remove `zone`", "an inherited ability is its host's, and so works in play")
	case a.Kind == effect.Replace && hidden != "":
		r.fault(zone, "answer the event with a `trigger`, or name a zone that both players see", "a `replace` cannot work in the %s, which is hidden", hidden)
	case a.Kind == effect.Activated && r.unseenAmong(a.Zones) != "":
		r.fault(zone, "write a `trigger`, or name a zone that its player sees", "an ability cannot be activated in the %s, where its player cannot see the card", r.unseenAmong(a.Zones))
	}
}

// hiddenAmong names one of some zones in which a card's abilities would be hidden, or is "". Those in the
// support zone work only face up.
func (r *Reader) hiddenAmong(zones effect.ZoneSet) string {
	return r.zoneAmong(zones&^effect.Support.Set(), effect.SeenByOwner)
}

func (r *Reader) unseenAmong(zones effect.ZoneSet) string {
	return r.zoneAmong(zones, effect.SeenByNobody)
}

func (r *Reader) zoneAmong(zones effect.ZoneSet, atLeast effect.SeenBy) string {
	for z, def := range r.Book.Zones {
		if zones.Has(effect.Zone(z)) && def.SeenBy >= atLeast {
			return def.Name
		}
	}
	return ""
}
