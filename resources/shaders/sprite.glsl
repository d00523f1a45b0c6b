// A piece of the atlas, pixel for pixel. a: its rectangle on screen; b.xy: its corner in the atlas.
uniform sampler2D uAtlas;
VARYING vec2 texel;

#ifdef VERTEX
void main() {
    vec2 offset = (0.5 + 0.5 * vertexPosition.xy) * a.zw;
    texel = b.xy + offset;
    gl_Position = vec4((2.0 * (a.xy + offset) / uViewSize - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
#else
void main() {
    vec4 painted = texelFetch(uAtlas, ivec2(texel), 0);
    paint(painted.rgb, painted.a);
}
#endif
