// Triangles of one colour each. They are plain vertices, and no instances.
flat VARYING vec4 tint;

#ifdef VERTEX
void main() {
    tint = color;
    gl_Position = uViewProjection * vec4(vertexPosition, 1.0);
}
#else
void main() { paint(tint.rgb, tint.a); }
#endif
