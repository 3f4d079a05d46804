package web

import (
	"net"
	"testing"
)

func TestLinksNameAnAddressThatWorks(t *testing.T) {
	for _, c := range []struct {
		ip, host string
		want     Address
	}{
		{"127.0.0.1", "localhost", Address{"http://localhost:80", "localhost", false}},
		{"::1", "::1", Address{"http://[::1]:80", "::1", false}},
		{"192.0.2.7", "table.example", Address{"http://table.example:80", "table.example", true}},
	} {
		if got := Locate(&net.TCPAddr{IP: net.ParseIP(c.ip), Port: 80}, c.host); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.host, got, c.want)
		}
	}
	var addresses []net.Addr
	for _, ip := range []string{"127.0.0.1", "169.254.0.9", "fe80::1", "192.0.2.7"} {
		addresses = append(addresses, &net.IPNet{IP: net.ParseIP(ip)})
	}
	if all, local := networkHost(addresses), networkHost(addresses[:3]); all != "192.0.2.7" || local != "127.0.0.1" {
		t.Errorf("every interface is named %s, and without a network %s", all, local)
	}
}
