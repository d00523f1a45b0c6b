// A plane that is seen edge-on: a line, with solid ground below it. a: a point on it; b, c: its axes.
flat VARYING vec3 centre, normal, tint;

#ifdef VERTEX
void main() {
    centre = a.xyz;
    normal = cross(c.xyz, b.xyz);
    tint = color.rgb;
    gl_Position = vec4(isEdgeOn(normal) ? vertexPosition.xy : vec2(0.0), 0.0, 1.0);
}
#else
void main() {
    vec3 origin, direction;
    viewRay(origin, direction);
    float pixelsAbove = dot(origin - centre, normal) / (2.0 * uDistance * uTanHalfFov / uViewSize.y);
    float onLine = clamp(pixelsAbove + 2.0 * uPixelRatio, 0.0, 1.0);
    paint(tint * mix(0.33, 1.0, onLine), mix(0.92, 1.0, onLine) * clamp(0.5 - pixelsAbove, 0.0, 1.0));
}
#endif
