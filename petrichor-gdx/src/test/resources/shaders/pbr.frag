#ifdef GL_ES
precision highp float;
#endif
#ifdef GLSL3
out vec4 out_FragColor;
#else
#define out_FragColor gl_FragColor
#endif
#define GAMMA_CORRECTION 2.2
uniform vec4 u_diffuseColor;
varying vec3 v_normal;

vec3 getNormal() {
    return normalize(v_normal);
}

void main() {
    float perceptualRoughness = 0.8;
    float metallic = 0.0;
    float alphaRoughness = perceptualRoughness * perceptualRoughness;
    vec4 baseColor = u_diffuseColor * u_diffuseColor;
    vec3 f0 = vec3(0.04);
    vec3 n = getNormal();
    vec3 color = baseColor.rgb * (1.0 - f0) * (0.5 + 0.3 * n.y) + 0.01 * (1.0 - alphaRoughness);
#ifdef GAMMA_CORRECTION
    out_FragColor = vec4(pow(color, vec3(1.0 / GAMMA_CORRECTION)), 1.0);
#endif
}
