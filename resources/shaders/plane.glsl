// An endless plane, found by a ray through each pixel. a: a point on it, and whether it is level;
// b, c: its axes.
flat VARYING vec3 centre, right, forward, tint;
flat VARYING float isLevel;

#ifdef VERTEX
void main() {
    isLevel = a.w;
    centre = isLevel > 0.5 ? vec3(0.0, a.y, 0.0) : a.xyz;
    right = b.xyz;
    forward = c.xyz;
    tint = color.rgb;
    gl_Position = vec4(isEdgeOn(cross(forward, right)) ? vec2(0.0) : vertexPosition.xy, 0.0, 1.0);
}
#else
void main() {
    vec3 origin, direction;
    viewRay(origin, direction);
    vec3 normal = cross(forward, right);
    float height = dot(origin - centre, normal);
    float closing = -dot(direction, normal);

    float distance = height / closing;
    vec3 point = origin + direction * distance;
    vec2 at = vec2(dot(point - centre, right), dot(point - centre, forward));
    vec3 rgb = withGrid(tint * (0.25 + 0.08 * normal.y), at, isLevel > 0.5, right, forward, clearness(distance));
    if (closing <= 0.0 || (height < 0.0 && !isOrthographic())) discard;  // open from behind
    paint(rgb, isOrthographic() ? 1.0 : smoothstep(0.0, 0.008, closing) * mix(0.8, 1.0, clearness(distance)));
    // A little far, so that what lies on the plane is drawn over it.
    gl_FragDepth = depthOf(point + direction * 0.01 * (isOrthographic() ? uDistance : distance));
}
#endif
