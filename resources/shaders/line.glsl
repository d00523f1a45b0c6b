// A thick line with smooth sides. a, b: its ends, each with a width in pixels.
flat VARYING vec4 tint;
noperspective VARYING float aside, halfWidth;

#ifdef VERTEX
// An end behind the camera is moved to the near plane before it is divided by w.
vec4 clipped(vec4 end, vec4 other) {
    float before = end.z + end.w;
    return before < 0.0 ? mix(end, other, before / (before - other.z - other.w)) : end;
}

void main() {
    vec4 first = uViewProjection * vec4(lifted(a.xyz), 1.0);
    vec4 second = uViewProjection * vec4(lifted(b.xyz), 1.0);
    if (first.z < -first.w && second.z < -second.w) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
        return;
    }
    vec4 from = clipped(first, second);
    vec4 to = clipped(second, first);
    vec2 along = normalize((to.xy / to.w - from.xy / from.w) * uViewSize + vec2(1e-9, 0.0));

    bool isEnd = vertexPosition.x > 0.0;
    tint = color;
    halfWidth = 0.5 * (isEnd ? b.w : a.w) * uPixelRatio;
    aside = vertexPosition.y * (halfWidth + 1.0);
    gl_Position = isEnd ? to : from;
    gl_Position.xy += vec2(-along.y, along.x) * aside * 2.0 / uViewSize * gl_Position.w;
}
#else
void main() { paint(tint.rgb, tint.a * clamp(halfWidth + 0.5 - abs(aside), 0.0, 1.0)); }
#endif
