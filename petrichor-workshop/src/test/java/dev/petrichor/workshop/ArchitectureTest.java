package dev.petrichor.workshop;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import org.junit.jupiter.api.Test;

/** The layer rules. They live here because the workshop is the one module that sees all the others. */
class ArchitectureTest {
    private static final String ADAPTER = "dev.petrichor.jme..";
    private static final String WORKSHOP = "dev.petrichor.workshop..";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("dev.petrichor");

    @Test
    void theCoreNeedsNothingButJava() {
        classes()
                .that()
                .resideOutsideOfPackages(ADAPTER, WORKSHOP)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "org.jspecify..", "dev.petrichor..")
                .check(PRODUCT);
    }

    @Test
    void theAdapterNeedsNothingButTheCoreAndTheEngine() {
        classes()
                .that()
                .resideInAPackage(ADAPTER)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "org.jspecify..", "dev.petrichor..", "com.jme3..")
                .check(PRODUCT);
    }

    @Test
    void dependenciesPointFromWorkshopToAdapterToCore() {
        noClasses()
                .that()
                .resideOutsideOfPackage(WORKSHOP)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(WORKSHOP)
                .check(PRODUCT);
        noClasses()
                .that()
                .resideOutsideOfPackages(ADAPTER, WORKSHOP)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(ADAPTER)
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().assignedFrom(new ByPackage()).should().beFreeOfCycles().check(PRODUCT);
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

    /** A package and the {@code internal} directly under it are one: the second holds the hidden half of the first. */
    private static final class ByPackage implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            return SliceIdentifier.of(type.getPackageName().replaceFirst("\\.internal$", ""));
        }

        @Override
        public String getDescription() {
            return "packages";
        }
    }
}
