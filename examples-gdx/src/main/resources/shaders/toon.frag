// A shader of a game's own, which takes the weather with one call.
#ifdef GL_ES
precision highp float;
#endif
uniform vec4 u_diffuseColor;
varying vec3 v_position;
varying vec3 v_normal;

void main() {
    float light = normalize(v_normal).y > 0.3 ? 0.9 : 0.6;
    // snippet: gdx-custom
    gl_FragColor = vec4(u_diffuseColor.rgb * light, 1.0);
#ifdef PETRICHOR
    gl_FragColor = petrichor_weathered(gl_FragColor, v_position, v_normal, 0.8); // world space, and roughness
#endif
    // end snippet
}
