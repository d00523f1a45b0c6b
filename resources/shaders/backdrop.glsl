// The sky, and the grid where no ground carries it. a.x: whether there is no ground.
flat VARYING float needsGrid;

#ifdef VERTEX
void main() {
    needsGrid = a.x;
    gl_Position = vec4(vertexPosition.xy, 0.0, 1.0);
}
#else
void main() {
    vec3 origin, direction;
    viewRay(origin, direction);
    float height = isOrthographic() ? 0.2 * gl_FragCoord.y / uViewSize.y + 0.23 : abs(direction.y);
    vec3 sky = mix(vec3(0.19, 0.235, 0.33), vec3(0.075, 0.095, 0.15), smoothstep(0.0, 0.4, height));

    if (isOrthographic() && abs(uForward.y) < 0.5) {
        sky = withGrid(sky, vec2(dot(origin, uRight), origin.y), true, uRight, vec3(0, 1, 0), 0.8);
    } else if (needsGrid > 0.5) {
        float distance = -origin.y / direction.y;
        float strength = distance > 0.0 || isOrthographic() ? clearness(distance) : 0.0;
        vec3 gridded = withGrid(sky, (origin + direction * distance).xz, true, vec3(1, 0, 0), vec3(0, 0, 1), strength);
        if (strength > 0.0) sky = gridded;
    }
    paint(sky, 1.0);
}
#endif
