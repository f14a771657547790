package dev.petrichor.workshop;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import org.junit.jupiter.api.Test;

/** The layer rules. They live here because the workshop is the one module that sees all the others. */
class ArchitectureTest {
    private static final String RENDERER = "dev.petrichor.render..";
    private static final String LWJGL_DEVICE = "dev.petrichor.lwjgl..";
    private static final String ADAPTER = "dev.petrichor.jme..";
    private static final String WORKSHOP = "dev.petrichor.workshop..";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("dev.petrichor");

    private static final DescribedPredicate<JavaClass> CORE =
            resideInAPackage("dev.petrichor..").and(resideOutsideOfPackages(RENDERER, LWJGL_DEVICE, ADAPTER, WORKSHOP));

    @Test
    void theCoreNeedsNothingButJava() {
        needsOnlyTheCoreAnd(CORE).check(PRODUCT);
    }

    @Test
    void theRendererNeedsNothingButTheCore() {
        needsOnlyTheCoreAnd(resideInAPackage(RENDERER), RENDERER).check(PRODUCT);
    }

    @Test
    void theLwjglDeviceNeedsNothingButTheRendererAndLwjgl() {
        needsOnlyTheCoreAnd(resideInAPackage(LWJGL_DEVICE), LWJGL_DEVICE, RENDERER, "org.lwjgl..")
                .check(PRODUCT);
    }

    @Test
    void theAdapterNeedsNothingButTheRendererAndTheEngine() {
        needsOnlyTheCoreAnd(resideInAPackage(ADAPTER), ADAPTER, RENDERER, "com.jme3..")
                .check(PRODUCT);
    }

    private static ArchRule needsOnlyTheCoreAnd(DescribedPredicate<JavaClass> layer, String... packages) {
        return classes()
                .that(layer)
                .should()
                .onlyDependOnClassesThat(
                        CORE.or(resideInAnyPackage("java..", "org.jspecify..")).or(resideInAnyPackage(packages)));
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theLibraryNeverPrints() {
        noClasses()
                .that()
                .resideOutsideOfPackage(WORKSHOP)
                .should(ACCESS_STANDARD_STREAMS)
                .check(PRODUCT);
    }

    @Test
    void nothingUsesSwingWhichCannotShareMacOsWithGlfw() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javax.swing..")
                .check(PRODUCT);
    }
}
