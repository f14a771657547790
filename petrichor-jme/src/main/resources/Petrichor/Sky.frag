#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "Petrichor/SkyFrame.glsllib"
#import "dev/petrichor/glsl/Clouds.glsl"
#import "dev/petrichor/glsl/BlockClouds.glsl"
#import "dev/petrichor/glsl/SkyDome.glsl"

varying vec3 ray;

void main() {
    vec3 direction = normalize(ray);
    float pixel = max(length(dFdy(direction)), 1e-5);
    vec3 sky = petrichor_skyDome(
        m_CloudMap, m_CloudShapes, petrichor_daylight, petrichor_cloudMap, direction, pixel, petrichor_toStrike, STEPS);
    gl_FragColor = vec4(sky, 1.0);
}
