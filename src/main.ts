#!/usr/bin/env node
import './cli/output';
