// A triangle of one colour. a, b, c: its corners.
flat VARYING vec4 tint;

#ifdef VERTEX
void main() {
    tint = color;
    gl_Position = uViewProjection * vec4((gl_VertexID == 0 ? a : gl_VertexID == 1 ? b : c).xyz, 1.0);
}
#else
void main() { paint(tint.rgb, tint.a); }
#endif
