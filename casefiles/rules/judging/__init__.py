"""The parts of the answer matcher. `casefiles.rules.verdicts` puts them together."""
