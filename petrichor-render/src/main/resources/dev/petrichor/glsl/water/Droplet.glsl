// Draws the marks of Droplets into the sheet. Places are in metres across and down the sheet.

// The place of a corner of a mark's quad. corner runs from -1 to 1 each way.
vec2 petrichor_markCorner(vec4 mark, vec2 corner) {
    if (mark.z >= 0.0) {
        // A running drop draws out behind.
        return mark.xy + mark.z * corner * vec2(1.0, corner.y < 0.0 ? 1.1 + 5.0 * mark.w : 1.1);
    }
    // A piece of trail overlaps the next, and narrows as it drains.
    float along = 0.0125 + 0.0135 * corner.y;
    return mark.xy + vec2(corner.x * (0.0015 - 0.003 * mark.z) + along * mark.w, along);
}

// Returns the tilt across and down, the mask, and whether the water runs.
vec4 petrichor_markShape(vec4 mark, vec2 corner) {
    if (mark.z >= 0.0) {
        float mask = 1.0 - smoothstep(0.7, 1.0, length(corner));
        return vec4(0.95 * corner, mask, step(1e-4, mark.w));
    }
    return vec4(0.8 * corner.x, 0.0, (1.0 - smoothstep(0.6, 1.0, abs(corner.x))) * min(-2.5 * mark.z, 1.0), 1.0);
}
