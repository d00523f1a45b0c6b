// A mark of a fixed size on screen. a: its place and its size in pixels; b.x: a dot, ring, diamond
// or square.
flat VARYING vec4 tint;
flat VARYING float shape, radius;
VARYING vec2 offset;

#ifdef VERTEX
void main() {
    tint = color;
    shape = b.x;
    radius = 0.5 * a.w * uPixelRatio;
    offset = vertexPosition.xy * (radius + 1.0);
    gl_Position = uViewProjection * vec4(lifted(lifted(a.xyz)), 1.0);
    gl_Position.xy += offset * 2.0 / uViewSize * gl_Position.w;
}
#else
void main() {
    vec2 at = abs(offset);
    float inside = radius - length(at);
    if (shape > 2.5) {
        inside = 0.9 * radius - max(at.x, at.y);
    } else if (shape > 1.5) {
        inside = (radius - at.x - at.y) * 0.7071;
    }
    // A dark rim sets it off from the arc that it lies on, and a ring is dark within too.
    float lit = clamp(inside - uPixelRatio + 0.5, 0.0, 1.0);
    if (shape > 0.5 && shape < 1.5) lit *= clamp(3.2 * uPixelRatio - inside + 0.5, 0.0, 1.0);
    paint(mix(vec3(0.07, 0.08, 0.11), tint.rgb, lit), tint.a * clamp(inside + 0.5, 0.0, 1.0));
}
#endif
