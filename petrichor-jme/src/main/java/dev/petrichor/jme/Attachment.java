package dev.petrichor.jme;

import com.jme3.app.Application;
import com.jme3.renderer.ViewPort;
import dev.petrichor.jme.internal.scene.SceneLights;
import dev.petrichor.jme.internal.scene.SceneSurvey;
import java.util.logging.Logger;

/** What a weather has only while it is attached to an application. */
record Attachment(SceneShelter shelter, SceneSurvey survey) {
    private static final Logger LOG = Logger.getLogger(WeatherState.class.getName());

    /** Attaches the pictures and the wind, and has a survey of the first viewport's scenes feed them and the shelter. */
    static Attachment open(
            Application app,
            ViewPort viewPort,
            SceneShelter shelter,
            Vantages vantages,
            WeatherWind wind,
            float unitsPerMetre) {
        boolean drawn = Vantages.canDraw(app.getRenderer());
        if (!drawn && !Vantages.isHeadless(app.getRenderer())) {
            LOG.warning("PETRICHOR NEEDS GLSL 150 OR 300 ES, WHICH THIS RENDERER LACKS; THE SCENE STAYS DRY.");
        }
        SceneLights lights = new SceneLights();
        vantages.attach(app, lights, wind.attach(viewPort.getScenes(), vantages.cameras, drawn));
        SceneSurvey survey = new SceneSurvey(
                viewPort.getScenes(),
                vantages.first.scene,
                vantages.cameras,
                unitsPerMetre,
                shelter.geometry(),
                lights,
                geometry -> {
                    vantages.meet(geometry.getMaterial().getMaterialDef());
                    wind.meet(geometry);
                });
        return new Attachment(shelter, survey);
    }
}
