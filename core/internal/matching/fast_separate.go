package matching

// separate reports whether each part has its candidates to itself, so that counting does the work of a matching.
func (r *Request[T]) separate() bool { return !r.overlaps && r.Room == 0 }

func (r *Request[T]) count(part Parts, picksOnly bool) (n int32) {
	for i := range r.Candidates {
		if c := &r.Candidates[i]; c.Fits&part != 0 && (c.Picked || !picksOnly) {
			n++
		}
	}
	return n
}

func (r *Request[T]) eachHasMinimum(parts Parts, picksOnly bool) bool {
	for i := range r.Quotas {
		if least := r.Quotas[i].Min; least > 0 && parts>>i&1 != 0 && r.count(1<<i, picksOnly) < least {
			return false
		}
	}
	return true
}
