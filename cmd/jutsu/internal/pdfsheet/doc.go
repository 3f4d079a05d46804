// Package pdfsheet writes cards to a PDF, nine to a page, edge to edge and with crop marks.
//
// Shapes and letters are vectors, and a picture that cards share is stored once.
package pdfsheet
