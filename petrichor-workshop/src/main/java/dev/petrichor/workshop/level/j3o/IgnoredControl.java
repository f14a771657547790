package dev.petrichor.workshop.level.j3o;

import com.jme3.export.JmeImporter;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.control.AbstractControl;

/** Takes the place of a game's own control or user data, and does nothing. */
final class IgnoredControl extends AbstractControl {
    @Override
    public void read(JmeImporter importer) {}

    @Override
    protected void controlUpdate(float seconds) {}

    @Override
    protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}
}
