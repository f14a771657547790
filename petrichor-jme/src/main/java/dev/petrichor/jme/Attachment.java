package dev.petrichor.jme;

import com.jme3.app.Application;
import com.jme3.renderer.ViewPort;
import dev.petrichor.jme.internal.scene.SceneSurvey;
import dev.petrichor.jme.internal.view.Views;
import java.util.logging.Logger;

/** What a weather has only while it is attached to an application. */
record Attachment(SceneShelter shelter, SceneSurvey survey) {
    private static final Logger LOG = Logger.getLogger(WeatherState.class.getName());

    /** Attaches the pictures and the wind, and has a survey of the first viewport's scenes feed them and the shelter. */
    static Attachment open(
            Application app,
            ViewPort viewPort,
            SceneShelter shelter,
            Views views,
            WeatherWind wind,
            float unitsPerMetre) {
        boolean drawn = Views.canDraw(app.getRenderer());
        if (!drawn && !Views.isHeadless(app.getRenderer())) {
            LOG.warning("PETRICHOR NEEDS GLSL 150 OR 300 ES, WHICH THIS RENDERER LACKS; THE SCENE STAYS DRY.");
        }

        views.attach(app, wind.attach(viewPort.getScenes(), views.cameras, drawn), wind::drip);
        SceneSurvey survey = new SceneSurvey(
                viewPort.getScenes(),
                views.first.scene,
                views.cameras,
                unitsPerMetre,
                shelter.geometry(),
                views.lights,
                geometry -> {
                    views.meet(geometry.getMaterial().getMaterialDef());
                    wind.meet(geometry);
                });
        return new Attachment(shelter, survey);
    }
}
